<?xml version="1.0" encoding="UTF-8"?>
<?artifactRepository version='1.1.0'?>
<repository name="UML Bridge" type="org.eclipse.equinox.p2.artifact.repository.simpleRepository" version="1">
  <properties/>
  <mappings>
    <rule filter="(&amp; (classifier=osgi.bundle))" output="${repoUrl}/plugins/${id}_${version}.jar"/>
    <rule filter="(&amp; (classifier=org.eclipse.update.feature))" output="${repoUrl}/features/${id}_${version}.jar"/>
  </mappings>
  <artifacts>
    <artifact classifier="osgi.bundle" id="umlbridge.papyrus" version="${project.version}">
      <properties>
        <property name="download.checksum.sha-256" value="${bundle.checksum}"/>
      </properties>
    </artifact>
    <artifact classifier="org.eclipse.update.feature" id="umlbridge.papyrus.feature" version="${project.version}">
      <properties>
        <property name="download.contentType" value="application/zip"/>
        <property name="download.checksum.sha-256" value="${feature.checksum}"/>
      </properties>
    </artifact>
  </artifacts>
</repository>
