package org.modelio.vbasic.version;

public class Version {}
