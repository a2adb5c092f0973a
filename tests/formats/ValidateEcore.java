import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/** Prints each error and warning that EMF has about the .ecore files named. */
public class ValidateEcore {
    public static void main(String[] files) {
        EcorePackage.eINSTANCE.eClass();
        Resource.Factory.Registry.INSTANCE.getExtensionToFactoryMap().put("ecore", new EcoreResourceFactoryImpl());
        for (String file : files) {
            Resource resource = new ResourceSetImpl().getResource(URI.createFileURI(file), true);
            for (Diagnostic found : Diagnostician.INSTANCE.validate(resource.getContents().get(0)).getChildren()) {
                System.out.println(file + ": " + found.getMessage());
            }
        }
    }
}
