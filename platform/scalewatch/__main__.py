from scalewatch.cli.main import main

main()
