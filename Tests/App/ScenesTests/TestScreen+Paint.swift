import FingertipTestSupport

@testable import FingertipScenes

extension TestScreen {
    func views<View: UIView>(_ type: View.Type, in parent: UIView? = nil) -> [View] {
        (parent ?? window).subviews.filter { !$0.isHidden }.flatMap {
            ($0 as? View).map { [$0] } ?? views(type, in: $0)
        }
    }

    func middle(of view: UIView?) -> CGPoint { view.map { $0.convert($0.bounds.middle, to: nil) } ?? .zero }

    func button(_ icon: Icon) -> IconButton? { views(IconButton.self).last { $0.icon == icon } }

    func tap(_ view: UIView?) { tap(at: middle(of: view)) }

    func tap(_ icon: Icon) {
        wait(0.01)
        tap(button(icon))
    }

    var canvas: CircleBrushView { views(CircleBrushView.self)[0] }

    /// The gallery's thumbnails, from the top.
    var tiles: [ThumbnailCell] {
        settle()
        return views(ThumbnailGrid.self).flatMap { grid in
            grid.indexPathsForVisibleItems.sorted().compactMap { grid.cellForItem(at: $0) as? ThumbnailCell }
        }
    }
}
