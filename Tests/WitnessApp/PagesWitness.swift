import UIKit

/// A picture of red and green stripes, each 100 points wide, that moves 37 points to the left in each of 30 frames.
final class PagesWitness: UIViewController {
    private let pages = UIScrollView()

    override func loadView() {
        let picture = UIGraphicsImageRenderer(size: CGSize(width: 2400, height: 1000)).image { context in
            for index in 0..<24 {
                (index.isMultiple(of: 2) ? UIColor.red : .green).setFill()
                context.fill(CGRect(x: 100 * index, y: 0, width: 100, height: 1000))
            }
        }
        pages.addSubview(UIImageView(image: picture))
        view = pages
        let step = Selector { (target: PagesWitness) in target.step }
        CADisplayLink(target: self, selector: step).add(to: .main, forMode: .common)
    }

    private func step(_ link: CADisplayLink) {
        pages.contentOffset.x += 37
        if pages.contentOffset.x >= 1110 { link.invalidate() }
    }
}
