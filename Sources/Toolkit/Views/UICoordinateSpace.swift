/// A view or a screen, whose places can be converted to another's.
@MainActor @preconcurrency
public protocol UICoordinateSpace: AnyObject {
    /// Its extent.
    var bounds: CGRect { get }

    /// Converts one of its points.
    func convert(_ point: CGPoint, to coordinateSpace: any UICoordinateSpace) -> CGPoint
    /// Converts another's point.
    func convert(_ point: CGPoint, from coordinateSpace: any UICoordinateSpace) -> CGPoint
    /// Converts one of its rectangles.
    func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect
    /// Converts another's rectangle.
    func convert(_ rect: CGRect, from coordinateSpace: any UICoordinateSpace) -> CGRect
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIView: UICoordinateSpace {
    // What is no view is the screen, whose coordinates are those of the windows.
    @_disfavoredOverload public func convert(_ point: CGPoint, to space: any UICoordinateSpace) -> CGPoint {
        convert(point, to: space.asView)
    }
    @_disfavoredOverload public func convert(_ point: CGPoint, from space: any UICoordinateSpace) -> CGPoint {
        convert(point, from: space.asView)
    }
    @_disfavoredOverload public func convert(_ rect: CGRect, to space: any UICoordinateSpace) -> CGRect {
        convert(rect, to: space.asView)
    }
    @_disfavoredOverload public func convert(_ rect: CGRect, from space: any UICoordinateSpace) -> CGRect {
        convert(rect, from: space.asView)
    }
}

extension UICoordinateSpace {
    /// Swift 6.3's optimizer crashes where this cast is inlined into a conversion.
    fileprivate var asView: UIView? { @inline(never) get { self as? UIView } }
}

final class ScreenSpace: UICoordinateSpace {
    private let screen: UIScreen

    init(screen: UIScreen) { self.screen = screen }
    var bounds: CGRect { screen.bounds }

    func convert(_ point: CGPoint, to space: any UICoordinateSpace) -> CGPoint {
        space.asView?.convert(point, from: nil) ?? point
    }

    func convert(_ point: CGPoint, from space: any UICoordinateSpace) -> CGPoint {
        space.asView?.convert(point, to: nil) ?? point
    }

    func convert(_ rect: CGRect, to space: any UICoordinateSpace) -> CGRect {
        space.asView?.convert(rect, from: nil) ?? rect
    }

    func convert(_ rect: CGRect, from space: any UICoordinateSpace) -> CGRect {
        space.asView?.convert(rect, to: nil) ?? rect
    }
}

/// The pixels of a screen.
open class UIScreenMode: NSObject {
    /// How many there are.
    open private(set) var size: CGSize

    /// They are square.
    open var pixelAspectRatio: CGFloat { 1 }

    init(size: CGSize) { self.size = size }
}
