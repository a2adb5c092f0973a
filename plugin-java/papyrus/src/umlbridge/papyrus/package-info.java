/** The Papyrus plugin. It knows Papyrus by a few ids and names alone, so it is tied to no release. */
package umlbridge.papyrus;
