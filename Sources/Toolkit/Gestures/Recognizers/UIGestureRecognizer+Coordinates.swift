extension UIGestureRecognizer {
    /// Converts a place in the window to a view's coordinates.
    func convert(place: CGPoint, to view: UIView?) -> CGPoint { view?.convert(place, from: self.view?.window) ?? place }

    /// Converts a distance in the window to a view's coordinates.
    package func convert(_ offset: CGPoint, to view: UIView?) -> CGPoint {
        view.map { $0.convert(offset, from: nil) - $0.convert(CGPoint.zero, from: nil) } ?? offset
    }

    /// Converts a distance in a view's coordinates to the window's.
    package func convert(_ offset: CGPoint, from view: UIView?) -> CGPoint {
        view.map { $0.convert(offset, to: nil) - $0.convert(CGPoint.zero, to: nil) } ?? offset
    }
}
