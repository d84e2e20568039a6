import UIKit

// The classes that the storyboards of these tests name. They note what happens to them.
@MainActor var storyboardLog: [String] = []

final class CountBadge: UIView {
    @IBOutlet private(set) weak var label: UILabel!
    @IBInspectable var count: Int = 0
    @IBInspectable var caption: String?
    @IBInspectable var isRound: Bool = false

    required init?(coder: NSCoder) {
        super.init(coder: coder)
        storyboardLog.append(
            "badge made \(Int(bounds.width)) wide, \(subviews.count) subview, outlet \(label != nil), count \(count)")
        alpha = coder.decodeObject(forKey: "none") == nil ? 0.5 : 1
    }

    override func awakeFromNib() {
        super.awakeFromNib()
        storyboardLog.append("badge awake, outlet \(label != nil), count \(count)")
    }
}

extension UIView {
    @IBInspectable private var rounding: CGFloat {
        get { layer.cornerRadius }
        set { layer.cornerRadius = newValue }
    }
}

final class SceneHelper: NSObject {
    @IBOutlet weak var owner: UIViewController?

    override func awakeFromNib() {
        MainActor.assumeIsolated { storyboardLog.append("helper awake, outlet \(owner != nil)") }
    }

    @IBAction func count() { MainActor.assumeIsolated { storyboardLog.append("counted") } }
}

final class CountingItem: UIBarButtonItem {
    required init?(coder: NSCoder) {
        super.init(coder: coder)
        title = "\(title ?? "") (1)"
    }
}

final class WiredController: UIViewController {
    @IBOutlet var badge: CountBadge!
    @IBOutlet var quote: UILabel!
    @IBOutlet var buttons: [UIButton]!
    @IBOutlet weak var helper: SceneHelper?
    @IBOutlet weak var spare: UIView?

    override func awakeFromNib() {
        storyboardLog.append("controller awake, \(navigationItem.title ?? ""), view \(isViewLoaded)")
    }
    override func viewDidLoad() { storyboardLog.append("loaded, outlet \(badge != nil)") }

    @IBAction private func press(_ sender: Any) { storyboardLog.append("pressed by \(type(of: sender))") }
    @IBAction func press(sender: UIButton) { storyboardLog.append("pressed \(sender.currentTitle ?? "")") }
    @IBAction func climb() { storyboardLog.append("climbed") }
}

final class RowCell: UITableViewCell {
    @IBOutlet var name: UILabel!
}

final class ListController: UITableViewController {
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
        (cell as? RowCell)?.name.text = "Row \(indexPath.row)"
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        storyboardLog.append("selected")
    }

    override func prepare(for segue: UIStoryboardSegue, sender: Any?) {
        storyboardLog.append("\(segue.identifier ?? "") from \((sender as? RowCell)?.name.text ?? "code")")
    }

    @IBAction func like(_ sender: UIButton) { storyboardLog.append("liked") }
}

final class FormController: UITableViewController {
    @IBOutlet var cup: UILabel!
}

final class GridController: UICollectionViewController {
    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 2 }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        collectionView.dequeueReusableCell(withReuseIdentifier: "tile", for: indexPath)
    }

    override func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView {
        collectionView.dequeueReusableSupplementaryView(ofKind: kind, withReuseIdentifier: "head", for: indexPath)
    }
}

final class DetailController: UIViewController {}

final class ReceiptViewController: UIViewController {
    @IBOutlet var total: UILabel! { didSet { total.tag = view.subviews.count } }
}

final class FirstController: UIViewController {
    var allowsSegues = true

    override func viewDidLoad() { storyboardLog.append("first loaded with \(children.count) child") }
    override func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { allowsSegues }

    override func prepare(for segue: UIStoryboardSegue, sender: Any?) {
        storyboardLog.append("prepare \(segue.identifier ?? ""), view \(segue.destination.isViewLoaded)")
    }

    @IBSegueAction func make(coder: NSCoder, sender: Any?, segueIdentifier: String?) -> SecondController? {
        SecondController(coder: coder, note: "\(sender ?? "") by \(segueIdentifier ?? "")")
    }

    @IBAction func comeHome(_ segue: UIStoryboardSegue) { storyboardLog.append("home from \(type(of: segue.source))") }
}

final class SecondController: UIViewController {
    private(set) var note = ""

    init?(coder: NSCoder, note: String) {
        self.note = note
        super.init(coder: coder)
    }

    required init?(coder: NSCoder) { super.init(coder: coder) }

    override func prepare(for segue: UIStoryboardSegue, sender: Any?) {
        storyboardLog.append("second prepares for \(type(of: segue.destination))")
    }
}

final class RecordingSegue: UIStoryboardSegue {
    private let greeting: String

    override init(identifier: String?, source: UIViewController, destination: UIViewController) {
        greeting = "custom \(identifier ?? "")"
        super.init(identifier: identifier, source: source, destination: destination)
    }

    override func perform() { storyboardLog.append(greeting) }
}
