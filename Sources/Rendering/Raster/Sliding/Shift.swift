/// How far pixels have moved to the right and down.
struct Shift: Hashable {
    static let zero = Shift(dx: 0, dy: 0)

    let dx, dy: Int

    var length: Int { abs(dx) + abs(dy) }
}

extension PixelBox {
    func moved(by shift: Shift) -> PixelBox { offset(dx: shift.dx, dy: shift.dy) }
}
