@_exported import AppEnvironment
@_exported import GestureRecognizers
@_exported import Graphics
@_exported import LayerTree
@_exported import Lists
@_exported import Navigation
@_exported import PixmanRaster
@_exported import PlaneGeometry
@_exported import ResponderChain
@_exported import Scrolling
@_exported import TouchControls
@_exported import TouchInput
@_exported import Typing
@_exported import Typography

// Foundation has types of these names too. Naming ours one by one makes them win.
@_exported import struct Lists.IndexPath
@_exported import struct Lists.IndexSet
@_exported import struct PlaneGeometry.CGAffineTransform
@_exported import typealias PlaneGeometry.CGFloat
@_exported import struct PlaneGeometry.CGPoint
@_exported import struct PlaneGeometry.CGRect
@_exported import enum PlaneGeometry.CGRectEdge
@_exported import struct PlaneGeometry.CGSize
@_exported import struct PlaneGeometry.CGVector
@_exported import typealias PlaneGeometry.TimeInterval
@_exported import class ResponderChain.NSCoder
