extension UIView {
    /// How an image is placed in a view's bounds.
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw
        case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight

        var gravity: Gravity {
            switch self {
            case .scaleToFill, .redraw: .stretch
            case .scaleAspectFit: .fit
            case .scaleAspectFill: .fill
            case .topLeft: .anchored(x: 0, y: 0)
            case .top: .anchored(x: 0.5, y: 0)
            case .topRight: .anchored(x: 1, y: 0)
            case .left: .anchored(x: 0, y: 0.5)
            case .center: .anchored(x: 0.5, y: 0.5)
            case .right: .anchored(x: 1, y: 0.5)
            case .bottomLeft: .anchored(x: 0, y: 1)
            case .bottom: .anchored(x: 0.5, y: 1)
            case .bottomRight: .anchored(x: 1, y: 1)
            }
        }
    }
}
