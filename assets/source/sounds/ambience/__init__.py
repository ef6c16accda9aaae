"""The sound of each weather: a stereo loop whose end runs into its start."""
