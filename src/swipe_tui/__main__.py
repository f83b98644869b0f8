from swipe_tui.cli import main

main()
