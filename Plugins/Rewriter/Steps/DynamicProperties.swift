import SwiftSyntax

/// Has each `dynamic` property tell its observers when it is set.
struct DynamicProperties {
    let index: Index

    func rewrite() {
        for member in index.ownMembers where member.modifiers.named("dynamic") != nil && !member.isStatic {
            guard case .property(let variable, let binding) = member.kind, variable.bindingSpecifier.text == "var",
                variable.bindings.count == 1, variable.attributes.named("NSManaged") == nil,
                index.isObject(member.owner) || member.owner.hasPrefix("UI")
            else { continue }
            announceChanges(of: member, binding)
        }
    }

    private func announceChanges(of member: Member, _ binding: PatternBindingSyntax) {
        let key = "forKey: \(member.name.debugDescription)"
        let before = "if Self.automaticallyNotifiesObservers(\(key)) { self.willChangeValue(\(key)) }"
        let after = "if Self.automaticallyNotifiesObservers(\(key)) { self.didChangeValue(\(key)) }"
        guard let block = binding.accessorBlock else {
            return member.file.insert(" { willSet { \(before) } didSet { \(after) } }", after: binding)
        }
        // The property that it overrides announces for it.
        guard !member.isOverride else { return }

        func body(of accessor: String) -> CodeBlockSyntax? {
            member.accessors.first { $0.accessorSpecifier.text == accessor }?.body
        }
        if let setter = body(of: "set") {
            return member.file.insert(" \(before); defer { \(after) };", after: setter.leftBrace)
        }
        guard !member.observers.isEmpty else { return }
        for (accessor, code, opening) in [("willSet", before, before), ("didSet", after, "defer { \(after) }")] {
            if let body = body(of: accessor) {
                member.file.insert(body.statements.isEmpty ? " \(code) " : " \(opening);", after: body.leftBrace)
            } else {
                member.file.insert(" \(accessor) { \(code) } ", after: block.leftBrace)
            }
        }
    }
}
