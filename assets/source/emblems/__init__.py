"""Interface icons, fleet crests, the victory wreath and the application icon."""
