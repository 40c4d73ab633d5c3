"""The seed file that people type: settings, and live cells as pairs or as a grid."""
