@_exported import UIKit

// A test imports XCTest, and with it Foundation's types of these names. Naming ours one by one makes them win.
@_exported import struct Lists.IndexPath
@_exported import struct Lists.IndexSet
@_exported import struct PlaneGeometry.CGAffineTransform
@_exported import typealias PlaneGeometry.CGFloat
@_exported import struct PlaneGeometry.CGPoint
@_exported import struct PlaneGeometry.CGRect
@_exported import struct PlaneGeometry.CGSize
