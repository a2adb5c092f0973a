<?xml version="1.0" encoding="UTF-8"?>
<feature id="umlbridge.papyrus.feature" label="UML Bridge for Papyrus" version="${project.version}">
  <description>Turns English text into UML models. Needs the uml-bridge program.</description>
  <license url="https://www.apache.org/licenses/LICENSE-2.0">Apache License, Version 2.0</license>
  <plugin id="umlbridge.papyrus" version="${project.version}" unpack="false"/>
</feature>
