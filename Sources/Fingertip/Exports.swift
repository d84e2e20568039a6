@_exported import GestureRecognizers
@_exported import LayerTree
@_exported import PixmanRaster
@_exported import PlaneGeometry
@_exported import ResponderChain
@_exported import TouchControls
@_exported import TouchInput
