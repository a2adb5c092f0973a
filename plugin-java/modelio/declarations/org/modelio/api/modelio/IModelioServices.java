package org.modelio.api.modelio;

import org.modelio.api.modelio.exchange.IExchangeService;

public interface IModelioServices {
    IExchangeService getExchangeService();
}
