import UIKit

/// Leads one guest after another through the screens, and starts afresh when a guest has walked away.
final class Lobby: UINavigationController {
    static let patience: TimeInterval = 120

    private let desk: any FrontDesk
    private var idleTimer: Timer?

    init(desk: any FrontDesk) {
        self.desk = desk
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.tintColor = .hotel
        view.addGestureRecognizer(TouchWatcher { [unowned self] in notePresence() })
        NotificationCenter.default.addObserver(
            self, selector: #selector(notePresence), name: UITextField.textDidChangeNotification, object: nil)
        viewControllers = [WelcomeViewController { [unowned self] in begin() }]
    }

    private func begin() {
        show(
            RoomsViewController(desk: desk) { [unowned self] in takeDetails(for: $0) },
            after: WelcomeViewController.self)
        notePresence()
    }

    private func takeDetails(for room: Room) {
        show(
            GuestViewController(stay: Stay(room: room)) { [unowned self] in sign($0) }, after: RoomsViewController.self)
    }

    private func sign(_ stay: Stay) {
        let screen = TermsViewController(stay: stay, desk: desk) { [unowned self] stay, key in
            // The guest's details leave the stack, so that there is no way back to check in twice.
            setViewControllers(
                [viewControllers[0], KeyViewController(stay: stay, key: key) { [unowned self] in reset() }],
                animated: true)
        }
        show(screen, after: GuestViewController.self)
    }

    /// Two fingers can press two things at once, and only the first counts.
    private func show(_ screen: UIViewController, after previous: UIViewController.Type) {
        if topViewController?.isKind(of: previous) == true { pushViewController(screen, animated: true) }
    }

    private func reset() {
        idleTimer?.invalidate()
        dismiss(animated: false)
        popToRootViewController(animated: true)
    }

    @objc private func notePresence() {
        idleTimer?.invalidate()
        guard viewControllers.count > 1 else { return }
        idleTimer = Timer.scheduledTimer(withTimeInterval: Self.patience, repeats: false) { [weak self] _ in
            MainActor.assumeIsolated { self?.reset() }
        }
    }
}

/// Hears of every touch, and takes none.
private final class TouchWatcher: UIGestureRecognizer {
    private let didTouch: () -> Void

    init(_ didTouch: @escaping () -> Void) {
        self.didTouch = didTouch
        super.init(target: nil, action: nil)
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        didTouch()
        state = .failed
    }
}
