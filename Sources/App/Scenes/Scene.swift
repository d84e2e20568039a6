import Fingertip
import FingertipRecordings

/// What the `fingertip` command can show.
public enum Scene: String, CaseIterable, Sendable {
    case spots, pieces, paint, check

    /// The name on its tile and in its title bar.
    public var title: String { rawValue.prefix(1).uppercased() + rawValue.dropFirst() }

    /// What it is for, in a few words.
    public var summary: String {
        switch self {
        case .spots: "A spot under every finger"
        case .pieces: "Pan, pinch and rotate"
        case .paint: "Paint with your fingers"
        case .check: "Test your touchscreen"
        }
    }

    /// Makes the scene's controller.
    @MainActor public func makeController(paint: PaintSession, isLive: Bool = false) -> UIViewController {
        switch self {
        case .spots: SpotsViewController()
        case .pieces: PiecesViewController()
        case .paint: PaintViewController(paint)
        case .check: CheckViewController(isGuided: isLive)
        }
    }
}

/// A scene that has something to print when the command ends.
@MainActor
public protocol ReportingScene {
    /// The text, if there is any.
    var report: TouchReport? { get }
}
