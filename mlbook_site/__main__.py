from mlbook_site.cli import main

raise SystemExit(main())
