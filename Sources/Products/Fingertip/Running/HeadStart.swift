import FingertipPosix

/// Does, once the app has come to rest, some of what would else be done for the first time in the frame of a tap.
///
/// It costs memory, so each part is done only for an app that is likely to need it.
@MainActor enum HeadStart {
    /// What `fingertip run` or `fingertip build` has seen the source use, and has listed in the Info.plist.
    enum WarmUp: String, Sendable {
        case symbols, numbers, dates

        fileprivate func run() {
            switch self {
            case .symbols: SymbolShape.warmUp()
            case .numbers: _ = try? Double(1.5.formatted(.currency(code: "EUR")), format: .currency(code: "EUR"))
            case .dates: _ = Date().formatted()
            }
        }
    }

    /// In seconds, by when the compositor has shown the first frames.
    private static let delay: TimeInterval = 0.1

    /// Call it once the first frame is drawn.
    static func schedule(for screen: UIScreen, warmingUp warmUps: [WarmUp]) {
        if !warmUps.isEmpty {
            DelayedAction(after: delay) { DetachedThread.start { for warmUp in warmUps { warmUp.run() } } }
        }
        if screen.dispatcher.windows.contains(where: { hasNavigationBar($0) }) {
            DelayedAction(after: delay) { UINavigationBar.rehearsePush() }
        }
    }

    private static func hasNavigationBar(_ view: UIView) -> Bool {
        view is UINavigationBar || view.subviews.contains { hasNavigationBar($0) }
    }
}
