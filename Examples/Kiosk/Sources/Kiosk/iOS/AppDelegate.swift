import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    func application(
        _ application: UIApplication, configurationForConnecting session: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration {
        let configuration = UISceneConfiguration(name: nil, sessionRole: session.role)
        configuration.delegateClass = SceneDelegate.self
        return configuration
    }
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private let flow = OrderFlow { order in
        // A real kiosk would tell its till here.
        try? FileHandle.standardOutput.write(contentsOf: Data("\(order)\n".utf8))
    }

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        (UIApplication.shared as? KioskApplication)?.onEvent = flow.noteActivity
        window.tintColor = .coffee
        window.rootViewController = flow.navigation
        window.makeKeyAndVisible()
        self.window = window
        UIApplication.shared.isIdleTimerDisabled = true
    }
}

/// Sees every touch and key, those on the keyboard too, so that the kiosk knows when its customer has left.
final class KioskApplication: UIApplication {
    var onEvent: (() -> Void)?

    override func sendEvent(_ event: UIEvent) {
        onEvent?()
        super.sendEvent(event)
    }
}
