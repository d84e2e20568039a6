import UIKit

final class Screen: UIViewController {
    var needles: [UIView] = []
    var readings: [UILabel] = []

    override func viewDidLoad() {
        view.backgroundColor = .black
        switch CommandLine.arguments[1] {
        case "menu": addMenu()
        case "pages": addPages()
        default: addGauges()
        }
    }

    /// Translucent tiles that scroll over a picture that stays, beside a bar that stays.
    func addMenu() {
        let wallpaper = UIImageView(image: UIImage(contentsOfFile: photoPath + ".wide.png"))
        wallpaper.frame = CGRect(x: 0, y: 0, width: 1920, height: 1080)
        let bar = UIView(frame: CGRect(x: 0, y: 0, width: 320, height: 1080))
        bar.backgroundColor = UIColor(white: 0.1, alpha: 1)
        let tiles = UIScrollView(frame: CGRect(x: 320, y: 0, width: 1600, height: 1080))
        tiles.contentSize = CGSize(width: 1600, height: 260 * 30)
        for index in 0..<120 {
            let tile = UIView(
                frame: CGRect(x: 20 + 395 * (index % 4), y: 20 + 260 * (index / 4), width: 375, height: 240))
            tile.backgroundColor = UIColor(white: 0, alpha: 0.6)
            tile.layer.cornerRadius = 16
            let picture = UIImageView(image: thumbnail)
            picture.frame = CGRect(x: 16, y: 16, width: 144, height: 144)
            tile.addSubview(picture)
            tile.addSubview(
                label("Flat white number \(index)", CGRect(x: 16, y: 180, width: 340, height: 32), size: 26))
            tiles.addSubview(tile)
        }
        for part in [wallpaper, bar, tiles] { view.addSubview(part) }
    }

    /// Photos that fill the screen and move sideways.
    func addPages() {
        let pages = UIScrollView(frame: CGRect(x: 0, y: 0, width: 1920, height: 1080))
        pages.contentSize = CGSize(width: 1920 * 4, height: 1080)
        let photo = UIImage(contentsOfFile: photoPath)
        for index in 0..<4 {
            let page = UIImageView(image: photo)
            page.frame = pages.bounds.offsetBy(dx: 1920 * CGFloat(index), dy: 0)
            page.addSubview(
                label("Flat white number \(index)", CGRect(x: 80, y: 900, width: 1200, height: 80), size: 64))
            pages.addSubview(page)
        }
        view.addSubview(pages)
    }

    /// Dials whose needles and numbers all change on every frame.
    func addGauges() {
        for index in 0..<32 {
            let dial = UIView(
                frame: CGRect(x: 10 + 240 * (index % 8), y: 20 + 265 * (index / 8), width: 220, height: 220))
            dial.backgroundColor = UIColor(white: 0.2, alpha: 1)
            dial.layer.cornerRadius = 110
            needles.append(UIView(frame: CGRect(x: 106, y: 20, width: 8, height: 180)))
            needles[index].backgroundColor = .orange
            readings.append(label("", CGRect(x: 70, y: 150, width: 120, height: 36), size: 28))
            dial.addSubview(needles[index])
            dial.addSubview(readings[index])
            view.addSubview(dial)
        }
        CADisplayLink(target: self, selector: #selector(tick(_:))).add(to: .main, forMode: .common)
    }

    @objc func tick(_ link: CADisplayLink) {
        let degrees = link.timestamp.truncatingRemainder(dividingBy: 6) * 60
        for (index, needle) in needles.enumerated() {
            needle.transform = CGAffineTransform(rotationAngle: (degrees + 11 * Double(index)) * .pi / 180)
            readings[index].text = String(Int(degrees * 10) + index)
        }
    }
}
