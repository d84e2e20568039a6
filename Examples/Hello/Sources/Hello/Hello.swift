import UIKit

final class CardController: UIViewController {
    let card = UIView(frame: CGRect(x: 100, y: 100, width: 160, height: 160))

    override func viewDidLoad() {
        card.backgroundColor = .orange
        card.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: Selector(Self.pan(_:))))
        view.addSubview(card)
    }

    func pan(_ pan: UIPanGestureRecognizer) { card.center = pan.location(in: view) }
}

@main class AppDelegate: UIResponder, UIApplicationDelegate {
    let window = UIWindow(frame: UIScreen.main.bounds)

    func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?) -> Bool
    {
        window.rootViewController = CardController()
        window.makeKeyAndVisible()
        return true
    }
}
