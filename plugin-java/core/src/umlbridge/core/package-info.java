/** Runs the uml-bridge command and reads its answers. Plain Java, shared by every host. */
package umlbridge.core;
