package org.modelio.api.modelio.exchange;

import org.eclipse.core.runtime.IProgressMonitor;

public interface IExchangeService {
    void importXmiFile(XmiImportConfiguration configuration, IProgressMonitor monitor) throws XmiException;
}
