/// Opens the menu of a button, which may decide its title.
final class ButtonMenu: UIInteraction {
    weak var view: UIView?
    var menu: UIMenu? { didSet { showSelection() } }

    var isPrimary = false {
        didSet { opener.press.minimumPressDuration = isPrimary ? 0 : Threshold.longPressDuration }
    }

    private lazy var opener = MenuOpener { [weak self] _ in self?.offer }
    var opensOnTap: Bool { isPrimary && menu != nil }

    var isOpen: Bool { opener.isOpen }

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
