/** The key of the one function that `savePower` leaves in a page. */
export const SET_CAP = Symbol.for('looplab.savePower');
