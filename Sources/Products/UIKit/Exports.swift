@_exported import Fingertip

// Foundation has functions of these names too. Naming ours one by one makes them win.
@_exported import func Fingertip.NSLocalizedString
@_exported import func Fingertip.NSSearchPathForDirectoriesInDomains
