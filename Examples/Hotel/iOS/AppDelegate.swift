import AVFoundation
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        try? AVAudioSession.sharedInstance().setCategory(.playback)
        window = UIWindow(frame: UIScreen.main.bounds)
        window?.rootViewController = Lobby(desk: HTTPFrontDesk())
        window?.makeKeyAndVisible()
        return true
    }
}
