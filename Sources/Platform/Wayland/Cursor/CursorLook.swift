import FingertipGeometry
import FingertipRaster

/// What a window wants its cursors to show.
package enum CursorLook: Equatable {
    case hidden
    case named(NamedCursor)
    case picture(CursorPicture)
}

/// One of the desktop's cursors.
package struct NamedCursor: Equatable, Sendable {
    /// Its number in cursor-shape-v1.
    let shape: UInt32
    /// The CSS name, and the X11 name that older themes use.
    let names: [String]

    package static let arrow = Self(shape: 1, names: ["default", "left_ptr"])
    package static let text = Self(shape: 9, names: ["text", "xterm"])
    package static let verticalText = Self(shape: 10, names: ["vertical-text", "xterm"])

    static func resizing(by edge: ResizeEdge) -> Self {
        switch edge {
        case .right: Self(shape: 18, names: ["e-resize", "right_side"])
        case .top: Self(shape: 19, names: ["n-resize", "top_side"])
        case .topRight: Self(shape: 20, names: ["ne-resize", "top_right_corner"])
        case .topLeft: Self(shape: 21, names: ["nw-resize", "top_left_corner"])
        case .bottom: Self(shape: 22, names: ["s-resize", "bottom_side"])
        case .bottomRight: Self(shape: 23, names: ["se-resize", "bottom_right_corner"])
        case .bottomLeft: Self(shape: 24, names: ["sw-resize", "bottom_left_corner"])
        case .left: Self(shape: 25, names: ["w-resize", "left_side"])
        }
    }
}

/// A cursor that the app has drawn.
package struct CursorPicture: Equatable {
    let bitmap: Bitmap
    /// Pixels per point, which divides both sides.
    let scale: Int
    /// In points.
    let hotspot: CGPoint

    package init(bitmap: Bitmap, scale: Int, hotspot: CGPoint) {
        self.bitmap = bitmap
        self.scale = scale
        self.hotspot = hotspot
    }

    package static func == (a: Self, b: Self) -> Bool { a.bitmap === b.bitmap }
}
