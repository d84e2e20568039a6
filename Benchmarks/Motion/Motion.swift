import Fingertip

/// Screens on which a finger moves most of the pixels: `list`, `photo` or `sheet`, then the path of a PNG.
/// scripts/rig/peers/motion.qml is their twin in Qt Quick. `video` and `sound` take the path of one of those.
@main
final class Motion: UIResponder, UIApplicationDelegate {
    private let window = UIWindow(frame: UIScreen.main.bounds)

    func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?) -> Bool
    {
        let photoPath = CommandLine.arguments[2]
        let thumbnail = UIImage(contentsOfFile: photoPath + ".small.png")
        let screen =
            switch CommandLine.arguments[1] {
            case "list": list(frame: window.bounds, thumbnail: thumbnail)
            case "photo": PhotoScreen(frame: window.bounds, photo: UIImage(contentsOfFile: photoPath))
            case "video": VideoScreen(frame: window.bounds, url: URL(filePath: photoPath))
            case "sound": SoundScreen(frame: window.bounds, url: URL(filePath: photoPath))
            default: SheetScreen(frame: window.bounds, thumbnail: thumbnail)
            }
        screen.backgroundColor = .black
        window.addSubview(screen)
        window.makeKeyAndVisible()
        return true
    }

    private func list(frame: CGRect, thumbnail: UIImage?) -> UIView {
        let list = UIScrollView(frame: frame)
        list.contentSize = CGSize(width: frame.width, height: UIView.cardPitch * 100)
        list.addCards(100, thumbnail: thumbnail)
        return list
    }
}
