import Fingertip
import FingertipRecordings
import FingertipScenes

/// Puts a scene, or for nil the home screen, in the window.
final class SceneDelegate: UIResponder, UIApplicationDelegate {
    /// What the scene had to say at its end, if anything.
    private(set) var report: TouchReport?

    private let scene: Scene?
    private let paint: PaintSession
    private let settings: AppConfiguration

    init(_ scene: Scene?, paint: PaintSession, configuration: AppConfiguration) {
        self.scene = scene
        self.paint = paint
        self.settings = configuration
    }

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        let window = UIWindow(frame: UIScreen.main.bounds)
        window.rootViewController =
            scene?.makeController(paint: paint, isLive: settings.isLive)
            ?? HomeViewController(paint: paint, isLive: settings.isLive)
        if settings.isLocked { ExitGate.install(in: window, onPass: application.quit) }
        window.makeKeyAndVisible()
        return true
    }

    func applicationWillTerminate(_ application: UIApplication) {
        report = (application.keyWindow?.rootViewController as? any ReportingScene)?.report
    }
}
