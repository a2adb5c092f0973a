<?xml version="1.0" encoding="UTF-8"?>
<?metadataRepository version='1.2.0'?>
<repository name="UML Bridge" type="org.eclipse.equinox.internal.p2.metadata.repository.LocalMetadataRepository" version="1">
  <properties/>
  <units>
    <unit id="umlbridge.papyrus" version="${project.version}">
      <update id="umlbridge.papyrus" range="[0.0.0,${project.version})" severity="0"/>
      <provides>
        <provided namespace="org.eclipse.equinox.p2.iu" name="umlbridge.papyrus" version="${project.version}"/>
        <provided namespace="osgi.bundle" name="umlbridge.papyrus" version="${project.version}"/>
        <provided namespace="org.eclipse.equinox.p2.eclipse.type" name="bundle" version="1.0.0"/>
      </provides>
      <requires>
        ${bundle.requirements}
      </requires>
      <artifacts>
        <artifact classifier="osgi.bundle" id="umlbridge.papyrus" version="${project.version}"/>
      </artifacts>
      <touchpoint id="org.eclipse.equinox.p2.osgi" version="1.0.0"/>
      <touchpointData>
        <instructions>
          <instruction key="manifest">Bundle-SymbolicName: umlbridge.papyrus;singleton:=true&#xA;Bundle-Version: ${project.version}</instruction>
        </instructions>
      </touchpointData>
    </unit>

    <unit id="umlbridge.papyrus.feature.feature.jar" version="${project.version}">
      <provides>
        <provided namespace="org.eclipse.equinox.p2.iu" name="umlbridge.papyrus.feature.feature.jar" version="${project.version}"/>
        <provided namespace="org.eclipse.update.feature" name="umlbridge.papyrus.feature" version="${project.version}"/>
        <provided namespace="org.eclipse.equinox.p2.eclipse.type" name="feature" version="1.0.0"/>
      </provides>
      <filter>(org.eclipse.update.install.features=true)</filter>
      <artifacts>
        <artifact classifier="org.eclipse.update.feature" id="umlbridge.papyrus.feature" version="${project.version}"/>
      </artifacts>
      <touchpoint id="org.eclipse.equinox.p2.osgi" version="1.0.0"/>
      <touchpointData>
        <instructions>
          <instruction key="zipped">true</instruction>
        </instructions>
      </touchpointData>
    </unit>

    <unit id="umlbridge.papyrus.feature.feature.group" version="${project.version}" singleton="false">
      <update id="umlbridge.papyrus.feature.feature.group" range="[0.0.0,${project.version})" severity="0"/>
      <properties>
        <property name="org.eclipse.equinox.p2.name" value="UML Bridge for Papyrus"/>
        <property name="org.eclipse.equinox.p2.description" value="Turns English text into UML models. Needs the uml-bridge program."/>
        <property name="org.eclipse.equinox.p2.type.group" value="true"/>
      </properties>
      <provides>
        <provided namespace="org.eclipse.equinox.p2.iu" name="umlbridge.papyrus.feature.feature.group" version="${project.version}"/>
      </provides>
      <requires>
        <required namespace="org.eclipse.equinox.p2.iu" name="umlbridge.papyrus" range="[${project.version},${project.version}]"/>
        <required namespace="org.eclipse.equinox.p2.iu" name="umlbridge.papyrus.feature.feature.jar" range="[${project.version},${project.version}]">
          <filter>(org.eclipse.update.install.features=true)</filter>
        </required>
      </requires>
      <touchpoint id="null" version="0.0.0"/>
      <licenses>
        <license uri="https://www.apache.org/licenses/LICENSE-2.0">Apache License, Version 2.0</license>
      </licenses>
    </unit>

    <!-- "Install New Software" lists only what is in a category. -->
    <unit id="umlbridge.category" version="${project.version}">
      <properties>
        <property name="org.eclipse.equinox.p2.name" value="UML Bridge"/>
        <property name="org.eclipse.equinox.p2.type.category" value="true"/>
      </properties>
      <provides>
        <provided namespace="org.eclipse.equinox.p2.iu" name="umlbridge.category" version="${project.version}"/>
      </provides>
      <requires>
        <required namespace="org.eclipse.equinox.p2.iu" name="umlbridge.papyrus.feature.feature.group" range="[${project.version},${project.version}]"/>
      </requires>
      <touchpoint id="null" version="0.0.0"/>
    </unit>
  </units>
</repository>
