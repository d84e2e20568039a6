// Screens of a real panel, as iOS source. The arguments are the name of one and a picture. Four have twins in
// scripts/rig/peers.
import UIKit

let photoPath = CommandLine.arguments[2]
let thumbnail = UIImage(contentsOfFile: photoPath + ".small.png")

func label(_ text: String, _ frame: CGRect, size: CGFloat) -> UILabel {
    let label = UILabel(frame: frame)
    label.text = text
    label.font = .systemFont(ofSize: size)
    label.textColor = .white
    return label
}

@main final class App: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?) -> Bool
    {
        window = UIWindow(frame: UIScreen.main.bounds)
        window?.rootViewController =
            switch CommandLine.arguments[1] {
            case "table": Table()
            case "photos", "thumbnails": Album(preparesThumbnails: CommandLine.arguments[1] == "thumbnails")
            default: Screen()
            }
        window?.makeKeyAndVisible()
        return true
    }
}
