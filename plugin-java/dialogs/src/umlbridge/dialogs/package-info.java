/** Progress and messages for both hosts, which are both built on JFace. */
package umlbridge.dialogs;
