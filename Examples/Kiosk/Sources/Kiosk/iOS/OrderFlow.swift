import UIKit

/// Leads a customer from the welcome to the confirmation, and starts over when they are done or gone.
///
/// Each step checks that it comes from the screen before it, since money depends on more than the order of touches.
@MainActor
final class OrderFlow: NSObject, UINavigationControllerDelegate {
    /// The seconds without a touch after which the kiosk asks, and then again after which it starts over.
    private static let patience = ProcessInfo.processInfo.environment["KIOSK_PATIENCE"].flatMap(Double.init) ?? 45

    let navigation = UINavigationController()
    let basket = Basket()

    private let till: (Order) -> Void
    private var idleTimer: Timer?
    /// It is saved, so that no two waiting customers have one number after a restart.
    private var lastNumber: Int {
        get { UserDefaults.standard.integer(forKey: "lastNumber") }
        set { UserDefaults.standard.set(newValue, forKey: "lastNumber") }
    }

    init(till: @escaping (Order) -> Void) {
        self.till = till
        super.init()
        navigation.delegate = self
        navigation.viewControllers = [WelcomeViewController(flow: self)]
    }

    func showMenu() {
        guard isShowing(WelcomeViewController.self) else { return }
        basket.empty()
        navigation.pushViewController(MenuViewController(flow: self), animated: true)
    }

    func add(_ line: OrderLine) { if navigation.topViewController is MenuViewController { basket.add(line) } }

    func showBasket() {
        guard isShowing(MenuViewController.self) else { return }
        navigation.pushViewController(BasketViewController(flow: self), animated: true)
    }

    func askForName() {
        guard isShowing(BasketViewController.self), !basket.lines.isEmpty else { return }
        navigation.pushViewController(NameViewController(flow: self), animated: true)
    }

    func showDetails(of product: Product) {
        guard isShowing(MenuViewController.self) else { return }
        let details = ProductViewController(product: product, flow: self)
        let height = 680 * zoom
        details.sheetPresentationController?.detents = [.custom { min(height, $0.maximumDetentValue) }, .large()]
        details.sheetPresentationController?.prefersGrabberVisible = true
        details.sheetPresentationController?.preferredCornerRadius = 24
        navigation.present(details, animated: true)
    }

    func placeOrder(for name: String) {
        guard isShowing(NameViewController.self), !basket.lines.isEmpty else { return }
        lastNumber += 1
        till(Order(number: lastNumber, name: name, lines: basket.lines))
        // The screens of the order go, so that no way leads back to place it again.
        let confirmation = ConfirmationViewController(number: lastNumber, name: name, flow: self)
        navigation.setViewControllers([navigation.viewControllers[0], confirmation], animated: true)
        basket.empty()
    }

    func startOver() {
        navigation.dismiss(animated: true)
        navigation.popToRootViewController(animated: true)
    }

    func noteActivity() { waitForActivity { $0.askIfStillThere() } }

    func navigationController(_ navigation: UINavigationController, willShow screen: UIViewController, animated: Bool) {
        navigation.setNavigationBarHidden(
            screen is WelcomeViewController || screen is ConfirmationViewController, animated: animated)
    }

    func navigationController(_ navigation: UINavigationController, didShow screen: UIViewController, animated: Bool) {
        if screen is WelcomeViewController { basket.empty() }
        noteActivity()
    }

    private func isShowing(_ screen: UIViewController.Type) -> Bool {
        navigation.visibleViewController.map { type(of: $0) == screen } == true
    }

    private func waitForActivity(otherwise: @escaping @MainActor (OrderFlow) -> Void) {
        idleTimer?.invalidate()
        guard navigation.viewControllers.count > 1 else { return }
        idleTimer = Timer.scheduledTimer(withTimeInterval: Self.patience, repeats: false) { _ in
            MainActor.assumeIsolated { otherwise(self) }
        }
    }

    private func askIfStillThere() {
        guard !basket.lines.isEmpty else {
            return startOver()
        }
        let alert = UIAlertController(title: text("idle.title"), message: text("idle.message"), preferredStyle: .alert)
        alert.addAction(UIAlertAction(title: text("startOver"), style: .destructive) { _ in self.startOver() })
        alert.addAction(UIAlertAction(title: text("idle.continue"), style: .cancel) { _ in self.noteActivity() })
        navigation.visibleViewController?.present(alert, animated: true)
        waitForActivity { $0.startOver() }
    }
}
