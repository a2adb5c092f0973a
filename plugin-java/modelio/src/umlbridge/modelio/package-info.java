/** The Modelio module. */
package umlbridge.modelio;
