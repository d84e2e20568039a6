// SwiftPM wants one file beside the folder iOS.
