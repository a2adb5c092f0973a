"""Use cases as files: XMI, Papyrus views, pictures, PlantUML and JSON."""
