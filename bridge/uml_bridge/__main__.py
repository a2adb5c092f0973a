from uml_bridge.cli import main

main()
