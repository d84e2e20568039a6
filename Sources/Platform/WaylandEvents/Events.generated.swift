// swift-format-ignore-file
// Generated from the Wayland protocols by scripts/generate-protocols.

import CFingertipWaylandShim
import FingertipPosix

/// An event of any interface.
package enum AnyEvent: Sendable {
    case registry(RegistryEvent)
    case callback(CallbackEvent)
    case buffer(BufferEvent)
    case dataOffer(DataOfferEvent)
    case dataSource(DataSourceEvent)
    case dataDevice(DataDeviceEvent)
    case surface(SurfaceEvent)
    case seat(SeatEvent)
    case pointer(PointerEvent)
    case keyboard(KeyboardEvent)
    case touch(TouchEvent)
    case output(OutputEvent)
    case xdgWmBase(XdgWmBaseEvent)
    case xdgSurface(XdgSurfaceEvent)
    case xdgToplevel(XdgToplevelEvent)
    case xdgPopup(XdgPopupEvent)
    case presentation(PresentationEvent)
    case presentationFeedback(PresentationFeedbackEvent)
    case fractionalScale(FractionalScaleEvent)
    case xdgToplevelDecoration(XdgToplevelDecorationEvent)
    case tabletSeat(TabletSeatEvent)
    case tabletTool(TabletToolEvent)
    case tablet(TabletEvent)
    case tabletPadRing(TabletPadRingEvent)
    case tabletPadStrip(TabletPadStripEvent)
    case tabletPadGroup(TabletPadGroupEvent)
    case tabletPad(TabletPadEvent)
    case pointerGestureSwipe(PointerGestureSwipeEvent)
    case pointerGesturePinch(PointerGesturePinchEvent)
    case pointerGestureHold(PointerGestureHoldEvent)
    case keyboardShortcutsInhibitor(KeyboardShortcutsInhibitorEvent)
    case textInput(TextInputEvent)
}

/// The events of `wl_registry`.
package enum RegistryEvent: ProtocolEvent {
    indirect case global(name: UInt32, interface: String, version: UInt32)
    case globalRemove(name: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(RegistryEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .global(name: arguments.takeUInt(), interface: arguments.takeString(), version: arguments.takeUInt())
        case 1: self = .globalRemove(name: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .registry(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .registry(self) }
}

/// The events of `wl_callback`.
package enum CallbackEvent: ProtocolEvent {
    case done(callbackData: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(CallbackEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .done(callbackData: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .callback(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .callback(self) }
}

/// The events of `wl_buffer`.
package enum BufferEvent: ProtocolEvent {
    case release

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(BufferEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .release
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .buffer(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .buffer(self) }
}

/// The events of `wl_data_offer`.
package enum DataOfferEvent: ProtocolEvent {
    indirect case offer(mimeType: String)
    case sourceActions(sourceActions: wl_data_device_manager_dnd_action)
    case action(dndAction: wl_data_device_manager_dnd_action)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(DataOfferEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .offer(mimeType: arguments.takeString())
        case 1: self = .sourceActions(sourceActions: wl_data_device_manager_dnd_action(arguments.takeUInt()))
        case 2: self = .action(dndAction: wl_data_device_manager_dnd_action(arguments.takeUInt()))
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .dataOffer(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .dataOffer(self) }
}

/// The events of `wl_data_source`.
package enum DataSourceEvent: ProtocolEvent {
    indirect case target(mimeType: String)
    indirect case send(mimeType: String, fd: Descriptor?)
    case cancelled
    case dndDropPerformed
    case dndFinished
    case action(dndAction: wl_data_device_manager_dnd_action)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(DataSourceEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .target(mimeType: arguments.takeString())
        case 1: self = .send(mimeType: arguments.takeString(), fd: arguments.takeDescriptor())
        case 2: self = .cancelled
        case 3: self = .dndDropPerformed
        case 4: self = .dndFinished
        case 5: self = .action(dndAction: wl_data_device_manager_dnd_action(arguments.takeUInt()))
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .dataSource(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .dataSource(self) }
}

/// The events of `wl_data_device`.
package enum DataDeviceEvent: ProtocolEvent {
    case dataOffer(id: NewObject<DataOfferEvent>)
    indirect case enter(serial: UInt32, surface: ObjectID?, x: Double, y: Double, id: ObjectID?)
    case leave
    case motion(time: UInt32, x: Double, y: Double)
    case drop
    case selection(id: ObjectID?)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(DataDeviceEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .dataOffer(id: arguments.takeNewObject())
        case 1: self = .enter(serial: arguments.takeUInt(), surface: arguments.takeObject(), x: arguments.takeFixed(), y: arguments.takeFixed(), id: arguments.takeObject())
        case 2: self = .leave
        case 3: self = .motion(time: arguments.takeUInt(), x: arguments.takeFixed(), y: arguments.takeFixed())
        case 4: self = .drop
        case 5: self = .selection(id: arguments.takeObject())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .dataDevice(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .dataDevice(self) }
}

/// The events of `wl_surface`.
package enum SurfaceEvent: ProtocolEvent {
    case enter(output: ObjectID?)
    case leave(output: ObjectID?)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(SurfaceEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .enter(output: arguments.takeObject())
        case 1: self = .leave(output: arguments.takeObject())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .surface(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .surface(self) }
}

/// The events of `wl_seat`.
package enum SeatEvent: ProtocolEvent {
    case capabilities(capabilities: wl_seat_capability)
    indirect case name(name: String)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(SeatEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .capabilities(capabilities: wl_seat_capability(arguments.takeUInt()))
        case 1: self = .name(name: arguments.takeString())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .seat(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .seat(self) }
}

/// The events of `wl_pointer`.
package enum PointerEvent: ProtocolEvent {
    case enter(serial: UInt32, surface: ObjectID?, surfaceX: Double, surfaceY: Double)
    case leave(serial: UInt32, surface: ObjectID?)
    case motion(time: UInt32, surfaceX: Double, surfaceY: Double)
    case button(serial: UInt32, time: UInt32, button: UInt32, state: wl_pointer_button_state)
    case axis(time: UInt32, axis: wl_pointer_axis, value: Double)
    case frame
    case axisSource(axisSource: wl_pointer_axis_source)
    case axisStop(time: UInt32, axis: wl_pointer_axis)
    case axisDiscrete(axis: wl_pointer_axis, discrete: Int32)
    case axisValue120(axis: wl_pointer_axis, value120: Int32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(PointerEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .enter(serial: arguments.takeUInt(), surface: arguments.takeObject(), surfaceX: arguments.takeFixed(), surfaceY: arguments.takeFixed())
        case 1: self = .leave(serial: arguments.takeUInt(), surface: arguments.takeObject())
        case 2: self = .motion(time: arguments.takeUInt(), surfaceX: arguments.takeFixed(), surfaceY: arguments.takeFixed())
        case 3: self = .button(serial: arguments.takeUInt(), time: arguments.takeUInt(), button: arguments.takeUInt(), state: wl_pointer_button_state(arguments.takeUInt()))
        case 4: self = .axis(time: arguments.takeUInt(), axis: wl_pointer_axis(arguments.takeUInt()), value: arguments.takeFixed())
        case 5: self = .frame
        case 6: self = .axisSource(axisSource: wl_pointer_axis_source(arguments.takeUInt()))
        case 7: self = .axisStop(time: arguments.takeUInt(), axis: wl_pointer_axis(arguments.takeUInt()))
        case 8: self = .axisDiscrete(axis: wl_pointer_axis(arguments.takeUInt()), discrete: arguments.takeInt())
        case 9: self = .axisValue120(axis: wl_pointer_axis(arguments.takeUInt()), value120: arguments.takeInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .pointer(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .pointer(self) }
}

/// The events of `wl_keyboard`.
package enum KeyboardEvent: ProtocolEvent {
    case keymap(format: wl_keyboard_keymap_format, fd: Descriptor?, size: UInt32)
    case enter(serial: UInt32, surface: ObjectID?, keys: [UInt32])
    case leave(serial: UInt32, surface: ObjectID?)
    case key(serial: UInt32, time: UInt32, key: UInt32, state: wl_keyboard_key_state)
    case modifiers(serial: UInt32, modsDepressed: UInt32, modsLatched: UInt32, modsLocked: UInt32, group: UInt32)
    case repeatInfo(rate: Int32, delay: Int32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(KeyboardEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .keymap(format: wl_keyboard_keymap_format(arguments.takeUInt()), fd: arguments.takeDescriptor(), size: arguments.takeUInt())
        case 1: self = .enter(serial: arguments.takeUInt(), surface: arguments.takeObject(), keys: arguments.takeArray())
        case 2: self = .leave(serial: arguments.takeUInt(), surface: arguments.takeObject())
        case 3: self = .key(serial: arguments.takeUInt(), time: arguments.takeUInt(), key: arguments.takeUInt(), state: wl_keyboard_key_state(arguments.takeUInt()))
        case 4: self = .modifiers(serial: arguments.takeUInt(), modsDepressed: arguments.takeUInt(), modsLatched: arguments.takeUInt(), modsLocked: arguments.takeUInt(), group: arguments.takeUInt())
        case 5: self = .repeatInfo(rate: arguments.takeInt(), delay: arguments.takeInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .keyboard(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .keyboard(self) }
}

/// The events of `wl_touch`.
package enum TouchEvent: ProtocolEvent {
    case down(serial: UInt32, time: UInt32, surface: ObjectID?, id: Int32, x: Double, y: Double)
    case up(serial: UInt32, time: UInt32, id: Int32)
    case motion(time: UInt32, id: Int32, x: Double, y: Double)
    case frame
    case cancel
    case shape(id: Int32, major: Double, minor: Double)
    case orientation(id: Int32, orientation: Double)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(TouchEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .down(serial: arguments.takeUInt(), time: arguments.takeUInt(), surface: arguments.takeObject(), id: arguments.takeInt(), x: arguments.takeFixed(), y: arguments.takeFixed())
        case 1: self = .up(serial: arguments.takeUInt(), time: arguments.takeUInt(), id: arguments.takeInt())
        case 2: self = .motion(time: arguments.takeUInt(), id: arguments.takeInt(), x: arguments.takeFixed(), y: arguments.takeFixed())
        case 3: self = .frame
        case 4: self = .cancel
        case 5: self = .shape(id: arguments.takeInt(), major: arguments.takeFixed(), minor: arguments.takeFixed())
        case 6: self = .orientation(id: arguments.takeInt(), orientation: arguments.takeFixed())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .touch(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .touch(self) }
}

/// The events of `wl_output`.
package enum OutputEvent: ProtocolEvent {
    indirect case geometry(x: Int32, y: Int32, physicalWidth: Int32, physicalHeight: Int32, subpixel: wl_output_subpixel, make: String, model: String, transform: wl_output_transform)
    case mode(flags: wl_output_mode, width: Int32, height: Int32, refresh: Int32)
    case done
    case scale(factor: Int32)
    indirect case name(name: String)
    indirect case description(description: String)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(OutputEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .geometry(x: arguments.takeInt(), y: arguments.takeInt(), physicalWidth: arguments.takeInt(), physicalHeight: arguments.takeInt(), subpixel: wl_output_subpixel(arguments.takeUInt()), make: arguments.takeString(), model: arguments.takeString(), transform: wl_output_transform(arguments.takeUInt()))
        case 1: self = .mode(flags: wl_output_mode(arguments.takeUInt()), width: arguments.takeInt(), height: arguments.takeInt(), refresh: arguments.takeInt())
        case 2: self = .done
        case 3: self = .scale(factor: arguments.takeInt())
        case 4: self = .name(name: arguments.takeString())
        case 5: self = .description(description: arguments.takeString())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .output(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .output(self) }
}

/// The events of `xdg_wm_base`.
package enum XdgWmBaseEvent: ProtocolEvent {
    case ping(serial: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(XdgWmBaseEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .ping(serial: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .xdgWmBase(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .xdgWmBase(self) }
}

/// The events of `xdg_surface`.
package enum XdgSurfaceEvent: ProtocolEvent {
    case configure(serial: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(XdgSurfaceEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .configure(serial: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .xdgSurface(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .xdgSurface(self) }
}

/// The events of `xdg_toplevel`.
package enum XdgToplevelEvent: ProtocolEvent {
    case configure(width: Int32, height: Int32, states: [UInt32])
    case close
    case configureBounds(width: Int32, height: Int32)
    case wmCapabilities(capabilities: [UInt32])

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(XdgToplevelEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .configure(width: arguments.takeInt(), height: arguments.takeInt(), states: arguments.takeArray())
        case 1: self = .close
        case 2: self = .configureBounds(width: arguments.takeInt(), height: arguments.takeInt())
        case 3: self = .wmCapabilities(capabilities: arguments.takeArray())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .xdgToplevel(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .xdgToplevel(self) }
}

/// The events of `xdg_popup`.
package enum XdgPopupEvent: ProtocolEvent {
    case configure(x: Int32, y: Int32, width: Int32, height: Int32)
    case popupDone
    case repositioned(token: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(XdgPopupEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .configure(x: arguments.takeInt(), y: arguments.takeInt(), width: arguments.takeInt(), height: arguments.takeInt())
        case 1: self = .popupDone
        case 2: self = .repositioned(token: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .xdgPopup(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .xdgPopup(self) }
}

/// The events of `wp_presentation`.
package enum PresentationEvent: ProtocolEvent {
    case clockId(clkId: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(PresentationEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .clockId(clkId: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .presentation(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .presentation(self) }
}

/// The events of `wp_presentation_feedback`.
package enum PresentationFeedbackEvent: ProtocolEvent {
    case syncOutput(output: ObjectID?)
    case presented(tvSecHi: UInt32, tvSecLo: UInt32, tvNsec: UInt32, refresh: UInt32, seqHi: UInt32, seqLo: UInt32, flags: wp_presentation_feedback_kind)
    case discarded

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(PresentationFeedbackEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .syncOutput(output: arguments.takeObject())
        case 1: self = .presented(tvSecHi: arguments.takeUInt(), tvSecLo: arguments.takeUInt(), tvNsec: arguments.takeUInt(), refresh: arguments.takeUInt(), seqHi: arguments.takeUInt(), seqLo: arguments.takeUInt(), flags: wp_presentation_feedback_kind(arguments.takeUInt()))
        case 2: self = .discarded
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .presentationFeedback(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .presentationFeedback(self) }
}

/// The events of `wp_fractional_scale_v1`.
package enum FractionalScaleEvent: ProtocolEvent {
    case preferredScale(scale: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(FractionalScaleEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .preferredScale(scale: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .fractionalScale(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .fractionalScale(self) }
}

/// The events of `zxdg_toplevel_decoration_v1`.
package enum XdgToplevelDecorationEvent: ProtocolEvent {
    case configure(mode: zxdg_toplevel_decoration_v1_mode)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(XdgToplevelDecorationEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .configure(mode: zxdg_toplevel_decoration_v1_mode(arguments.takeUInt()))
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .xdgToplevelDecoration(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .xdgToplevelDecoration(self) }
}

/// The events of `zwp_tablet_seat_v2`.
package enum TabletSeatEvent: ProtocolEvent {
    case tabletAdded(id: NewObject<TabletEvent>)
    case toolAdded(id: NewObject<TabletToolEvent>)
    case padAdded(id: NewObject<TabletPadEvent>)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(TabletSeatEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .tabletAdded(id: arguments.takeNewObject())
        case 1: self = .toolAdded(id: arguments.takeNewObject())
        case 2: self = .padAdded(id: arguments.takeNewObject())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .tabletSeat(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .tabletSeat(self) }
}

/// The events of `zwp_tablet_tool_v2`.
package enum TabletToolEvent: ProtocolEvent {
    case type(toolType: zwp_tablet_tool_v2_type)
    case hardwareSerial(hardwareSerialHi: UInt32, hardwareSerialLo: UInt32)
    case hardwareIdWacom(hardwareIdHi: UInt32, hardwareIdLo: UInt32)
    case capability(capability: zwp_tablet_tool_v2_capability)
    case done
    case removed
    indirect case proximityIn(serial: UInt32, tablet: ObjectID?, surface: ObjectID?)
    case proximityOut
    case down(serial: UInt32)
    case up
    case motion(x: Double, y: Double)
    case pressure(pressure: UInt32)
    case distance(distance: UInt32)
    case tilt(tiltX: Double, tiltY: Double)
    case rotation(degrees: Double)
    case slider(position: Int32)
    case wheel(degrees: Double, clicks: Int32)
    case button(serial: UInt32, button: UInt32, state: zwp_tablet_tool_v2_button_state)
    case frame(time: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(TabletToolEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .type(toolType: zwp_tablet_tool_v2_type(arguments.takeUInt()))
        case 1: self = .hardwareSerial(hardwareSerialHi: arguments.takeUInt(), hardwareSerialLo: arguments.takeUInt())
        case 2: self = .hardwareIdWacom(hardwareIdHi: arguments.takeUInt(), hardwareIdLo: arguments.takeUInt())
        case 3: self = .capability(capability: zwp_tablet_tool_v2_capability(arguments.takeUInt()))
        case 4: self = .done
        case 5: self = .removed
        case 6: self = .proximityIn(serial: arguments.takeUInt(), tablet: arguments.takeObject(), surface: arguments.takeObject())
        case 7: self = .proximityOut
        case 8: self = .down(serial: arguments.takeUInt())
        case 9: self = .up
        case 10: self = .motion(x: arguments.takeFixed(), y: arguments.takeFixed())
        case 11: self = .pressure(pressure: arguments.takeUInt())
        case 12: self = .distance(distance: arguments.takeUInt())
        case 13: self = .tilt(tiltX: arguments.takeFixed(), tiltY: arguments.takeFixed())
        case 14: self = .rotation(degrees: arguments.takeFixed())
        case 15: self = .slider(position: arguments.takeInt())
        case 16: self = .wheel(degrees: arguments.takeFixed(), clicks: arguments.takeInt())
        case 17: self = .button(serial: arguments.takeUInt(), button: arguments.takeUInt(), state: zwp_tablet_tool_v2_button_state(arguments.takeUInt()))
        case 18: self = .frame(time: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .tabletTool(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .tabletTool(self) }
}

/// The events of `zwp_tablet_v2`.
package enum TabletEvent: ProtocolEvent {
    indirect case name(name: String)
    case id(vid: UInt32, pid: UInt32)
    indirect case path(path: String)
    case done
    case removed

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(TabletEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .name(name: arguments.takeString())
        case 1: self = .id(vid: arguments.takeUInt(), pid: arguments.takeUInt())
        case 2: self = .path(path: arguments.takeString())
        case 3: self = .done
        case 4: self = .removed
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .tablet(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .tablet(self) }
}

/// The events of `zwp_tablet_pad_ring_v2`.
package enum TabletPadRingEvent: ProtocolEvent {
    case source(source: zwp_tablet_pad_ring_v2_source)
    case angle(degrees: Double)
    case stop
    case frame(time: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(TabletPadRingEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .source(source: zwp_tablet_pad_ring_v2_source(arguments.takeUInt()))
        case 1: self = .angle(degrees: arguments.takeFixed())
        case 2: self = .stop
        case 3: self = .frame(time: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .tabletPadRing(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .tabletPadRing(self) }
}

/// The events of `zwp_tablet_pad_strip_v2`.
package enum TabletPadStripEvent: ProtocolEvent {
    case source(source: zwp_tablet_pad_strip_v2_source)
    case position(position: UInt32)
    case stop
    case frame(time: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(TabletPadStripEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .source(source: zwp_tablet_pad_strip_v2_source(arguments.takeUInt()))
        case 1: self = .position(position: arguments.takeUInt())
        case 2: self = .stop
        case 3: self = .frame(time: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .tabletPadStrip(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .tabletPadStrip(self) }
}

/// The events of `zwp_tablet_pad_group_v2`.
package enum TabletPadGroupEvent: ProtocolEvent {
    case buttons(buttons: [UInt32])
    case ring(ring: NewObject<TabletPadRingEvent>)
    case strip(strip: NewObject<TabletPadStripEvent>)
    case modes(modes: UInt32)
    case done
    case modeSwitch(time: UInt32, serial: UInt32, mode: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(TabletPadGroupEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .buttons(buttons: arguments.takeArray())
        case 1: self = .ring(ring: arguments.takeNewObject())
        case 2: self = .strip(strip: arguments.takeNewObject())
        case 3: self = .modes(modes: arguments.takeUInt())
        case 4: self = .done
        case 5: self = .modeSwitch(time: arguments.takeUInt(), serial: arguments.takeUInt(), mode: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .tabletPadGroup(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .tabletPadGroup(self) }
}

/// The events of `zwp_tablet_pad_v2`.
package enum TabletPadEvent: ProtocolEvent {
    case group(padGroup: NewObject<TabletPadGroupEvent>)
    indirect case path(path: String)
    case buttons(buttons: UInt32)
    case done
    case button(time: UInt32, button: UInt32, state: zwp_tablet_pad_v2_button_state)
    indirect case enter(serial: UInt32, tablet: ObjectID?, surface: ObjectID?)
    case leave(serial: UInt32, surface: ObjectID?)
    case removed

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(TabletPadEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .group(padGroup: arguments.takeNewObject())
        case 1: self = .path(path: arguments.takeString())
        case 2: self = .buttons(buttons: arguments.takeUInt())
        case 3: self = .done
        case 4: self = .button(time: arguments.takeUInt(), button: arguments.takeUInt(), state: zwp_tablet_pad_v2_button_state(arguments.takeUInt()))
        case 5: self = .enter(serial: arguments.takeUInt(), tablet: arguments.takeObject(), surface: arguments.takeObject())
        case 6: self = .leave(serial: arguments.takeUInt(), surface: arguments.takeObject())
        case 7: self = .removed
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .tabletPad(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .tabletPad(self) }
}

/// The events of `zwp_pointer_gesture_swipe_v1`.
package enum PointerGestureSwipeEvent: ProtocolEvent {
    case begin(serial: UInt32, time: UInt32, surface: ObjectID?, fingers: UInt32)
    case update(time: UInt32, dx: Double, dy: Double)
    case end(serial: UInt32, time: UInt32, cancelled: Int32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(PointerGestureSwipeEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .begin(serial: arguments.takeUInt(), time: arguments.takeUInt(), surface: arguments.takeObject(), fingers: arguments.takeUInt())
        case 1: self = .update(time: arguments.takeUInt(), dx: arguments.takeFixed(), dy: arguments.takeFixed())
        case 2: self = .end(serial: arguments.takeUInt(), time: arguments.takeUInt(), cancelled: arguments.takeInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .pointerGestureSwipe(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .pointerGestureSwipe(self) }
}

/// The events of `zwp_pointer_gesture_pinch_v1`.
package enum PointerGesturePinchEvent: ProtocolEvent {
    case begin(serial: UInt32, time: UInt32, surface: ObjectID?, fingers: UInt32)
    case update(time: UInt32, dx: Double, dy: Double, scale: Double, rotation: Double)
    case end(serial: UInt32, time: UInt32, cancelled: Int32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(PointerGesturePinchEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .begin(serial: arguments.takeUInt(), time: arguments.takeUInt(), surface: arguments.takeObject(), fingers: arguments.takeUInt())
        case 1: self = .update(time: arguments.takeUInt(), dx: arguments.takeFixed(), dy: arguments.takeFixed(), scale: arguments.takeFixed(), rotation: arguments.takeFixed())
        case 2: self = .end(serial: arguments.takeUInt(), time: arguments.takeUInt(), cancelled: arguments.takeInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .pointerGesturePinch(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .pointerGesturePinch(self) }
}

/// The events of `zwp_pointer_gesture_hold_v1`.
package enum PointerGestureHoldEvent: ProtocolEvent {
    case begin(serial: UInt32, time: UInt32, surface: ObjectID?, fingers: UInt32)
    case end(serial: UInt32, time: UInt32, cancelled: Int32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(PointerGestureHoldEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .begin(serial: arguments.takeUInt(), time: arguments.takeUInt(), surface: arguments.takeObject(), fingers: arguments.takeUInt())
        case 1: self = .end(serial: arguments.takeUInt(), time: arguments.takeUInt(), cancelled: arguments.takeInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .pointerGestureHold(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .pointerGestureHold(self) }
}

/// The events of `zwp_keyboard_shortcuts_inhibitor_v1`.
package enum KeyboardShortcutsInhibitorEvent: ProtocolEvent {
    case active
    case inactive

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(KeyboardShortcutsInhibitorEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .active
        case 1: self = .inactive
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .keyboardShortcutsInhibitor(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .keyboardShortcutsInhibitor(self) }
}

/// The events of `zwp_text_input_v3`.
package enum TextInputEvent: ProtocolEvent {
    case enter(surface: ObjectID?)
    case leave(surface: ObjectID?)
    indirect case preeditString(text: String, cursorBegin: Int32, cursorEnd: Int32)
    indirect case commitString(text: String)
    case deleteSurroundingText(beforeLength: UInt32, afterLength: UInt32)
    case done(serial: UInt32)

    package static let dispatcher: wl_dispatcher_func_t = { Mailbox.receive(TextInputEvent.self, $0, $1, $2, $4) }

    package init?(opcode: UInt32, arguments: inout EventArguments) {
        switch opcode {
        case 0: self = .enter(surface: arguments.takeObject())
        case 1: self = .leave(surface: arguments.takeObject())
        case 2: self = .preeditString(text: arguments.takeString(), cursorBegin: arguments.takeInt(), cursorEnd: arguments.takeInt())
        case 3: self = .commitString(text: arguments.takeString())
        case 4: self = .deleteSurroundingText(beforeLength: arguments.takeUInt(), afterLength: arguments.takeUInt())
        case 5: self = .done(serial: arguments.takeUInt())
        default: return nil
        }
    }

    package init?(_ event: AnyEvent) {
        guard case .textInput(let event) = event else { return nil }
        self = event
    }

    package var erased: AnyEvent { .textInput(self) }
}
