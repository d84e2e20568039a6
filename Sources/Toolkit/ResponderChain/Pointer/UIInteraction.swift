/// A behaviour that can be added to any view.
@MainActor @preconcurrency
public protocol UIInteraction: AnyObject {
    /// The view that it was added to.
    var view: UIView? { get }

    /// It is about to be added to a view, or for nil removed.
    func willMove(to view: UIView?)

    /// It was added to a view, or for nil removed.
    func didMove(to view: UIView?)
}

extension UIView {
    func attach(_ interaction: any UIInteraction) {
        guard !interactionList.contains(where: { $0 === interaction }) else { return }
        interaction.view?.removeInteraction(interaction)
        interaction.willMove(to: self)
        interactionList.append(interaction)
        interaction.didMove(to: self)
    }

    func detach(_ interaction: any UIInteraction) {
        guard interactionList.contains(where: { $0 === interaction }) else { return }
        interaction.willMove(to: nil)
        interactionList.removeAll { $0 === interaction }
        interaction.didMove(to: nil)
    }
}
