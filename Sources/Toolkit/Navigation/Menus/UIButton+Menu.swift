import GestureRecognizers
import PlaneGeometry
import ResponderChain
import TouchControls

extension UIButton {
    /// A menu that a long press opens.
    public var menu: UIMenu? {
        get { existingMenu?.menu }
        set { if newValue != nil || existingMenu != nil { ownMenu.menu = newValue } }
    }

    /// Whether the menu opens as soon as the button is touched.
    public var showsMenuAsPrimaryAction: Bool {
        get { existingMenu?.isPrimary ?? false }
        set { if newValue != showsMenuAsPrimaryAction { ownMenu.isPrimary = newValue } }
    }

    private var existingMenu: ButtonMenu? { interactions.lazy.compactMap { $0 as? ButtonMenu }.first }

    private var ownMenu: ButtonMenu {
        let interaction = existingMenu ?? ButtonMenu()
        addInteraction(interaction)
        return interaction
    }
}

private final class ButtonMenu: UIInteraction, SelectionShowing {
    weak var view: UIView?
    var menu: UIMenu? { didSet { showSelection() } }

    var isPrimary = false {
        didSet { opener.press.minimumPressDuration = isPrimary ? 0 : Threshold.longPressDuration }
    }

    private lazy var opener = MenuOpener { [weak self] _ in self?.offer }
    var opensOnTap: Bool { isPrimary && menu != nil }

    private var button: UIButton? { view as? UIButton }

    func willMove(to view: UIView?) { opener.close() }

    func didMove(to view: UIView?) {
        self.view = view
        opener.attach(to: view)
    }

    private var offer: MenuOpener.Offer? {
        guard let menu, let button, button.isEnabled else { return nil }
        var offer = MenuOpener.Offer(menu)
        offer.rect = button.bounds
        offer.onChoice = { [weak self] element in
            menu.noteChoice(of: element, isSingle: button.changesSelectionAsPrimaryAction)
            self?.showSelection()
        }
        return offer
    }

    /// A button that picks from its menu is titled with what is picked.
    func showSelection() {
        guard let menu, let button, button.changesSelectionAsPrimaryAction,
            let picked = menu.selectedElements.first ?? menu.leaves.first
        else { return }
        menu.noteChoice(of: picked, isSingle: true)
        button.setTitle(picked.title, for: .normal)
    }
}
