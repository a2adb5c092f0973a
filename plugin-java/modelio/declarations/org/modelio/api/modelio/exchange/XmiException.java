package org.modelio.api.modelio.exchange;

public class XmiException extends Exception {
    private static final long serialVersionUID = 1L;
}
