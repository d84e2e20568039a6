@_exported import FingertipGeometry
@_exported import Foundation

// Foundation has types of these names too. Naming ours one by one makes them win.
@_exported import struct FingertipGeometry.CGAffineTransform
@_exported import typealias FingertipGeometry.CGFloat
@_exported import struct FingertipGeometry.CGPoint
@_exported import struct FingertipGeometry.CGRect
@_exported import enum FingertipGeometry.CGRectEdge
@_exported import struct FingertipGeometry.CGSize
@_exported import struct FingertipGeometry.CGVector

/// Objective-C's name for `Int`.
public typealias NSInteger = Int
