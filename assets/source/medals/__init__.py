"""The medals, each a casting hung from a woven ribbon, and the mission star."""
