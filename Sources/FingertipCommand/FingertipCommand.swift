import Fingertip
import Glibc
import Scenes

@main
@MainActor
enum FingertipCommand {
    static func main() {
        do {
            switch try Command(Arguments(Array(CommandLine.arguments.dropFirst()))) {
            case .help: print(help)
            case .version: print("fingertip \(version)")
            case .inspect(let path, let devicePath, let asJSON):
                try inspect(path, devicePath: devicePath, asJSON: asJSON)
            case .show(let scene, let configuration):
                try UIApplication.shared.run(SceneDelegate(scene), configuration: configuration)
            }
        } catch let error as UsageError {
            fail(error.message, status: 2)
        } catch {
            fail("\(error)", status: 1)
        }
    }

    private static func fail(_ message: String, status: Int32) -> Never {
        printToStandardError("fingertip: \(String(message.map { $0.isNewline ? " " : $0 }))\n")
        exit(status)
    }
}

private final class SceneDelegate: UIResponder, UIApplicationDelegate {
    private let scene: Scene?

    init(_ scene: Scene?) { self.scene = scene }

    func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?) -> Bool
    {
        let window = UIWindow(frame: UIScreen.main.bounds)
        window.rootViewController = scene?.makeController() ?? HomeViewController()
        window.makeKeyAndVisible()
        return true
    }

    func applicationWillTerminate(_ application: UIApplication) {
        if let report = (application.keyWindow?.rootViewController as? any ReportingScene)?.report { print(report) }
    }
}
