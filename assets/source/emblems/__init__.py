"""Interface icons, fleet crests, ranks, the wreath, the title mark and the application icon."""
