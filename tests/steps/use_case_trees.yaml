# The tree of each use case in the folder use_cases, as `formula` writes it.
actor-column.md:
  Approve Leave Request: >-
    Supervisor: Open list of pending requests; System: Display requests sorted by date; Supervisor: Approve request;
    choice([reject request] Supervisor: Enter reason; System: Mark request as rejected; go to Notify employee |
    [else]); System: Update leave balance; choice([the balance would become negative] System: Show warning; go to
    Display requests sorted by date | [else]); System: Notify employee
bare-verbs.txt:
  Add New Employee: >-
    HR Officer: Click on Add Employee button; System: Display employee form; HR Officer: Enter employee details;
    System: Validate details; choice([details are invalid] System: Display error message; go to Enter employee
    details | [else]); System: Save record
blocks.txt:
  ProcessRefund: >-
    Agent: Select "refund ticket"; System: Ask for booking code; Agent: Enter booking code; choice([the system finds
    the booking] loop(again [for each ticket in the booking] System: Display refundable amount | leave [else]);
    Agent: Confirm refund | [else] System: Tell Agent that no booking was found)
capital-letters.txt:
  Close Ticket: >-
    Agent: Open ticket; Agent: Write solution; choice([the problem cannot be reproduced] Agent: Ask reporter for
    details; go to Open ticket | [else]); System: Ask reporter for feedback; choice([the reporter does not answer
    within 5 days] System: Send reminder | [else]); System: Close ticket
capitals.txt:
  WITHDRAW FROM COURSE: >-
    Student: Select course; System: Display refund amount; choice([no refund is due] System: Display notice |
    [else]); choice([student cancels] System: Keep enrolment; stop | [else]); Student: Confirm withdrawal; System:
    Remove student from roster
chapter.md:
  Start parking: >-
    Driver: Select zone; choice([zone is closed] App: Show notice; stop | [else]); Driver: Confirm number plate;
    App: Start timer
  Stop parking: >-
    Driver: Tap Stop; App: Calculate fee; App: Charge wallet; choice([wallet is empty] App: Send invoice | [else])
cockburn.txt:
  Return a tool: >-
    Member: Hand in tool; Steward: Scan tag; choice([the tag is unreadable] Steward: Type number; choice([the number
    is unknown] System: Show warning; go to Type number | [else]) | [member wants to keep the tool] go to Renew loan
    | [else]); Steward: Inspect tool; choice([member wants to keep the tool] Steward: Renew loan; stop | [the tool
    is damaged] Steward: Record damage; Member: Pay fee | [else]); System: Close loan; System: Print receipt; stop;
    interruption([at any time: the power fails] Steward: Write paper slip; stop)
coded-steps.md:
  Manage Playlist: >-
    Listener: Open playlist; System: List tracks; Listener: Add track; choice([the track is already in the list]
    System: Ask for confirmation | [else]); System: Save playlist; choice([there is no connection] System: Store
    change locally; stop | [else])
columns.html:
  Weigh a load: >-
    Driver: Park lorry on scale; System: Print ticket; choice([the printer is out of paper] System: Send ticket by
    mail; go to Open barrier | [else]); Driver: Sign ticket; System: Open barrier
dashed-numbers.txt:
  Withdraw Cash: >-
    Customer: Insert card; ATM: Ask for PIN; Customer: Enter PIN; Bank: Verify PIN; choice([PIN is wrong] ATM:
    Display message; go to Ask for PIN | [else]); Customer: Enter amount; ATM: Dispense cash; choice([not enough
    cash in ATM] ATM: Display message; ATM: Eject card; stop | [else])
dialogue.md:
  Order Coffee: >-
    User: Choose drink; System: Show price; User: Tap card; System: Charge card; choice([the card is not charged]
    System: Show "Try again"; stop | [else]); System: Brew drink; User: Take cup
dot-steps.txt:
  Buy a Concert Ticket: >-
    Fan: Browse programme; Fan: Select concert; Fan: Go to check out; Fan: Fill in contact information; choice([fan
    is a club member] System: Display stored contact and card information; Fan: Accept or override these defaults;
    go to Authorize purchase | [else]); System: Present full price, including fees; Fan: Fill in credit card
    information; System: Authorize purchase; choice([system fails to authorize credit purchase] choice(Fan: Reenter
    credit card information | Fan: Cancel; stop); go to Authorize purchase | [else]); System: Send ticket to fan
dotted-alternatives.txt:
  Transfer Money: >-
    User: Choose "Transfer"; User: Enter recipient and amount; System: Check balance; choice([insufficient funds]
    System: Display error; go to Enter recipient and amount | [else]); System: Send one-time code; User: Enter code;
    choice([wrong code] System: Ask for code again; choice([three failed attempts] System: Lock account; stop |
    [else]); go to Enter code | [else]); System: Execute transfer
dotted-steps.txt:
  Refill Prescription: >-
    Patient: Ask for refill; Pharmacist: Verify prescription; choice([the prescription has run out] Pharmacist:
    Contact doctor; go to Verify prescription | [else]); System: Reserve medicine; choice([medicine is not in stock]
    System: Order it from wholesaler | [else]); Patient: Collect medicine
either-or.md:
  Submit Timesheet: >-
    Employee: Wish to enter hours; System: Retrieve and display current timesheet; Employee: Select project;
    choice([the project database is not available] System: Display warning; stop | [else]); Employee: Enter hours
    worked; Employee: Submit timesheet; System: Validate hours; choice([the Employee enters more than 24 hours for
    one day] System: Display error message; choice([else] go to Retrieve and display current timesheet | [cancel]);
    stop | [else]); System: Make timesheet read-only
else-case.txt:
  Pay Membership Fee: >-
    System: Display amount due; choice([pay by Direct Debit] Member: Choose direct debit; Member: Enter account
    number; go to Submit payment to Bank | [else]); Member: Choose to pay by card; Member: Enter card details;
    System: Submit payment to Bank; choice([bank declines the payment] System: Inform Member that payment was
    declined; choice([member tries again] go to Choose to pay by card | [else]); stop | [else]); System: Display
    receipt
giving-up.txt:
  Order Spare Part: >-
    Mechanic: Search for part by number; System: Present price and delivery time; choice([part is discontinued]
    System: Suggest replacement; choice(Mechanic: Accept replacement | Mechanic: Give up; stop) | [else]); Mechanic:
    Order part; choice([price is above the mechanic's limit] Foreman: Authorise order | [else]); System: Send order
    to Supplier; choice([supplier rejects the order] System: Inform Mechanic; go to Search for part by number |
    [else]); Supplier: Confirm order; System: Add part to job
if-then-lists.txt:
  Approve Loan: >-
    Loan Officer: Open application; System: Obtain report from Credit Bureau; choice([there is no response from the
    Credit Bureau within 30 seconds] System: Display message "Try later"; stop | [else]); System: Display score;
    choice([the Loan Officer refuses the application] System: Print refusal letter; stop | [else]); Loan Officer:
    Approve application; System: Create loan account
inline-extensions.md:
  Upload Document: >-
    Applicant: Choose file; System: Scan file for viruses; choice([virus found] System: Delete file; stop | [else]);
    System: Store file; System: Display thumbnail; choice([file is no image] System: Display icon instead | [else])
lettered-courses.txt:
  Borrow Bicycle: >-
    Subscriber: Want to borrow bicycle; Subscriber: Input her pass number via UI12 Login Screen; System: Verify
    subscriber is eligible; choice([the Subscriber is Not Eligible] System: Determine subscriber is not eligible;
    System: Inform subscriber; stop | [else]); System: List available bicycles; choice([the Subscriber Decides Not
    to Borrow] Subscriber: View list and doesn't see one she wants; stop | [else]); Subscriber: Pick bicycle;
    System: Unlock bicycle
listed-fields.md:
  Search for Books: >-
    Reader: Navigate to search page; Reader: Enter one or more of following; System: Search catalogue; choice([no
    results found] System: Display "No books found"; go to Enter one or more of following | [else]); System: Display
    results; Reader: Select book; choice([reader refines the search] go to Enter one or more of following | [else])
loops.md:
  Enter readings: >-
    User: Request to enter readings; choice([the route is empty] stop | [else]); Meterly: Ask for reading; User:
    Type reading; choice([the reading is too low] Meterly: Ask for photo; User: Upload photo; choice([else] go to
    Ask for photo | [the photo is sharp]); go to Save readings | [the meter is broken] Meterly: Create repair order
    | [else]); choice([else] go to Ask for reading | [all meters are read]); Meterly: Save readings
  Export readings: >-
    User: Pick month; Meterly: Write file; choice([the disk is full] Meterly: Show error; stop | [else])
named-steps.txt:
  Withdraw Parcel: >-
    Recipient: Touch screen; System: Ask for pickup code; Recipient: Enter code; choice([the code is wrong] System:
    Display error; go to Ask for pickup code | [else]); System: Open door; choice([the door does not open] System:
    Alert Operator; stop | [else]); Recipient: Take parcel; Recipient: Close door
nested-numbers.txt:
  Process Bicycle Repair: >-
    Customer: Arrive at workshop with bicycle; Mechanic: Start new job; Mechanic: Enter part number; choice([invalid
    part number] System: Signal error; System: Reject entry; go to Enter part number | [part is out of stock]
    System: Order part from wholesaler; Mechanic: Suspend job; stop | [else]); System: Record part; System: Present
    running total; choice([else] go to Enter part number | [all parts are entered]); System: Present total with
    taxes; Customer: Pay; System: Handle payment; choice([paying by voucher] Mechanic: Scan voucher; choice([voucher
    has expired] Mechanic: Ask for another payment; go to Pay | [else]); System: Deduct value | [else])
numbered-fields.md:
  Checkout: >-
    Shopper: Click Checkout; System: Ask for shipping address; Shopper: Enter address; System: Process payment;
    choice([payment fails] System: Show error; go to Enter address | [else]); System: Show order number
numbered-flows.txt:
  Order Lab Test: >-
    Physician: Search test catalogue; System: List matching tests; choice([no test matches] System: Display message:
    No tests found; choice([physician cancels] stop | [physician enters another term] go to Search test catalogue) |
    [else]); Physician: Select test; choice([order a panel] Physician: Select panel; System: Add all tests of panel
    | [else]); Physician: Sign order; System: Transmit order to Lab System
optional-step.md:
  Rate a Driver: >-
    App: Prompt rider for rating; choice([rider dismisses the prompt] stop | [else]); Rider: Select 1 to 5 stars;
    choice([rating is below 3] App: Ask what went wrong | [else]); choice(Rider: Add comment | ); Rider: Submit;
    App: Store rating; App: Thank rider
otherwise.md:
  Change Password: >-
    Registered User: Open settings; Registered User: Provide old password and new one; System: Check whether old
    password is correct; choice([weak password] System: Detect that new password is too weak; System: Show password
    rules; go to Provide old password and new one | [else]); choice([it is correct] System: Store new password |
    [else] System: Show error; go to Provide old password and new one); System: Send notification email; stop;
    interruption([at any time: session expires] System: Redirect user to login page; stop)
outline-numbers.txt:
  Schedule Delivery: >-
    Dispatcher: Select order; System: Propose route; choice([route rejected] Dispatcher: Reject route; Dispatcher:
    Draw route by hand; go to Notify driver | [else]); Dispatcher: Accept route; System: Notify driver; choice([the
    driver cannot be reached] System: Alert dispatcher; stop | [else])
paired-cases.txt:
  Request Catering: >-
    Organiser: Specify date and number of guests; choice([date is too soon] CRS: Inform Organiser that it is too
    late; choice([organiser cancels the request] stop | [organiser requests another date] go to Specify date and
    number of guests) | [else]); CRS: Display menus that are available on that date; choice([Request Custom Menu]
    Organiser: Describe dishes; CRS: Forward description to Chef; go to Confirm request | [else]); Organiser: Select
    menu; choice(Organiser: Confirm request | Organiser: Ask to modify it; go to Specify date and number of guests);
    CRS: Store request
pasted-columns.txt:
  Process Prescription: >-
    Pharmacist: Scan prescription; System: Retrieve patient's record; choice([patient is unknown] Pharmacist:
    Register patient | [else]); System: Check for interactions; choice([an interaction is found] System: Warn
    Pharmacist; Pharmacist: Call doctor; stop | [else]); Pharmacist: Dispense drug; System: Print label
pasted-form.txt:
  Renew Passport: >-
    Citizen: Submit form with photo; Officer: Check photo; choice([photo is unsuitable] Officer: Ask for another
    photo; go to Check photo | [else]); Citizen: Pay fee; Office: Produce and mail passport
pointers.txt:
  Book Squash Court: >-
    Member: Open booking calendar; System: Show free slots; choice([no slots are free] System: Offer waiting list;
    stop | [member wants a recurring slot] Member: Tick "weekly"; System: Check next ten weeks; go to Ask for
    confirmation | [else]); Member: Select slot; System: Ask for confirmation; choice([member declines] System:
    Discard selection; go to Show free slots | [else]); Member: Confirm booking; System: Send confirmation e-mail
points.txt:
  Apply for Leave: >-
    Employee: Fill leave form; System: Check leave balance; choice([insufficient balance] System: Inform Employee
    that balance is too low; go to Fill leave form | [else]); System: Forward request to Manager; Manager: Review
    request; choice([manager rejects] Manager: Reject request; Manager: Give reason; System: Send reason to
    Employee; stop | [else]); Manager: Approve request; System: Notify Employee
prose-alternatives.md:
  Submit Expense Report: >-
    Employee: Choose "New report"; System: Display empty report form; Employee: Enter trip dates; Employee: Attach
    receipts; System: Validate amounts against travel policy; choice([an amount exceeds the policy limit] System:
    Highlight amount; Employee: Enter justification | [else]); choice([the Employee chooses to save the report as a
    draft] System: Store draft; stop | [else]); Employee: Submit report; System: Notify Line Manager; choice([the
    mail server does not respond] System: Queue notification; stop | [else])
prose-and-stub.md:
  Add Recipe: >-
    App: Show empty form; Cook: Fill in title and ingredients; App: Save recipe
  Delete Recipe: >-
    Cook: Select recipe; App: Ask for confirmation; choice([the cook declines] App: Keep recipe; stop | [else]);
    Cook: Confirm; App: Remove recipe
  Share Recipe: >-
    Cook: Open recipe; Cook: Tap Share; App: Create link; Cook: Send link to friend
quoted-titles.md:
  Track Order: >-
    System: Look up parcel; choice([the carrier's service is down] System: Show last known position; stop | [else]);
    System: Show position on map
  Change Address: >-
    Customer: Enter new address; System: Inform carrier
response-column.md:
  Top Up Travel Card: >-
    Passenger: Tap card on reader; choice([card is unreadable] System: Ask passenger to try again; go to Tap card on
    reader | [else]); System: Show balance; Passenger: Select amount; System: Ask for payment; Passenger: Insert
    cash; choice([note is rejected] System: Return note; stop | [else]); System: Credit card; System: Print receipt
run-on-cells.md:
  Manage Products: >-
    Admin: Go to Products page; System: Show all products; choice([Admin clicks "Delete"] System: Remove product;
    stop | [else]); Admin: Click "Add"; Admin: Fill in details; Admin: Click "Save"; choice([required fields are
    empty] System: Show error message; go to Fill in details | [else]); System: Save product; System: Show success
    message
rup.md:
  Reserve a berth: >-
    Skipper: Open harbour map; Skipper: Enter dates; System: List free berths; choice([no berth is free] System:
    Offer waiting list; stop | [else]); Skipper: Pick berth; choice([the skipper has an account] System: Book
    deposit to account; go to Send confirmation | [else]); System: Charge deposit; choice([the bank refuses the
    deposit] System: Show reason; Skipper: Enter another card; go to Charge deposit | [else]); System: Send
    confirmation
  Cancel a reservation: >-
    Skipper: Open reservation; choice([the stay has begun] System: Show notice; stop | [else]); System: Refund
    deposit; choice([the card has expired] System: Issue voucher; stop | [else])
sentences.txt:
  Return a parcel: >-
    Shopper: Open order history; Shopper: Mark items to return; choice([an item is not returnable] System: Explain
    reason; go to Mark items to return | [else]); System: Calculate refund; Shopper: Choose drop-off point;
    choice([no drop-off point is near] System: Schedule courier | [else]); System: Generate shipping label;
    choice([should the label service fail] System: Apologise; stop | [else])
sheet.csv:
  Log in: >-
    Nurse: Enter badge number; System: Verify badge; choice([badge unknown] System: Show error; go to Enter badge
    number | [else]); System: Open ward view
  Record temperature: >-
    Nurse: Select patient; Nurse: Enter value; choice([value above 40] System: Alert doctor | [else]); System: Save
    value
short-codes.txt:
  Check Out Guest: >-
    Receptionist: Enter room number; System: Print bill; choice([guest has used the minibar] Receptionist: Add
    items; go to Print bill | [else]); Guest: Pay bill; choice([payment fails] Receptionist: Call manager; stop |
    [else]); System: Free room
spaced-columns.txt:
  Sell Ticket: >-
    Cashier: Select show; System: Show seat map; Cashier: Mark seats; choice([seat is taken] System: Indicate error;
    go to Show seat map | [else]); System: Print tickets
specification.md:
  Schedule watering: >-
    Grower: Select bed; Grower: Set time and amount; choice([the time clashes with another bed] System: Propose free
    time; go to Set time and amount | [else]); System: Store schedule
  Acknowledge alarm: >-
    System: Sound siren; Technician: Enter PIN; choice([wrong PIN] System: Beep; go to Enter PIN | [at steps 1, 2:
    power fails] System: Switch to battery | [else]); System: Silence siren; System: Log event
  Export readings: >-
    Grower: Choose period; System: Write CSV file
starts-at.md:
  Create Invoice: >-
    Accountant: Select project; System: Collect booked hours; choice([no hours are found] System: Display message;
    stop | [else]); Accountant: Review lines; choice([correct a line] Accountant: Find mistake; Accountant: Edit
    line; System: Recalculate total; go to Review lines | [else]); System: Assign invoice number
step-cases.txt:
  Rent Vehicle: >-
    Desk Clerk: Enter licence number; choice([the system recognizes the licence] System: Read customer record |
    [else]); choice([the system does not recognize the licence] System: Eject form; stop | [else]); System: Prompt
    for car class; choice([the clerk enters Cancel] go to Cancel rental | [else]); Desk Clerk: Enter class;
    choice([the clerk enters Cancel] go to Cancel rental | [else]); System: Check whether car is free; choice([no
    car is free] System: Display apology; System: Re-prompt for class; go to Enter class | [the clerk enters Cancel]
    System: Cancel rental; stop | [else]); System: Print contract
step-titles.md:
  Enrol in Course: >-
    Student: Enter id and password; System: Validate them; choice([the system determines that the password is not
    valid] System: Display error message; stop | [else]); System: List offerings; Student: Select up to four;
    Student: Submit schedule; System: Verify prerequisites; choice([the student lacks a prerequisite for one of the
    courses that were selected for the coming semester] System: Show missing course; go to List offerings | [else]);
    System: Display confirmation number; stop; interruption([at any time: quit] System: Allow student to quit;
    System: Save partial schedule; stop)
subflows.md:
  Maintain Supplier: >-
    System: Ask Buyer which function to perform; Buyer: Choose function; choice([the Buyer selected "Add"] System:
    Request supplier's details; Buyer: Enter details; System: Assign number | [the Buyer selected "Delete"] Buyer:
    Enter number; System: Delete supplier | [else])
table.md:
  Order seeds: >-
    Grower: Fill basket; System: Check stock; choice([out of stock] System: Suggest substitute; go to Fill basket |
    [the grower cancels] System: Empty basket; stop | [else]); Grower: Confirm order; System: Print picking list
  Track a parcel: >-
    Grower: Enter order number; System: Look up parcel; choice([the number is unknown] System: Show hint; go to
    Enter order number | [else]); System: Show route; Grower: Close page
titles.txt:
  Inspect Vehicle: >-
    Inspector: Scan plate; System: Load checklist; choice([the plate is not in the register] Inspector: Enter
    vehicle data manually | [else]); Inspector: Test brakes; choice([the brakes fail the test] Inspector: Note
    defect; System: Print rejection notice; stop | [else]); Inspector: Sign report; System: Print sticker
two-tables.md:
  Make Payment: >-
    Customer: Click Checkout; System: Show order summary; Customer: Enter card details; System: Send details to
    Payment Gateway; choice([payment fails] System: Display error; Customer: Re-enter card details; go to Enter card
    details | [else]); System: Display confirmation
undone-step.txt:
  Adopt a Dog: >-
    Volunteer: Enter adopter's details; System: Check that adopter is not on ban list; choice([Adopter is on the ban
    list] System: Alert Volunteer; Volunteer: Turn adopter away; stop | [else]); Volunteer: Select dog; choice([the
    dog is not yet vaccinated] Volunteer: Book vaccination | [else]); System: Print contract; choice([Adopter does
    not sign] Volunteer: Cancel adoption; stop | [else]); Adopter: Sign contract; Adopter: Pay fee; System: Record
    adoption
unknown-label.md:
  Transfer Money: >-
    Account holder: Enter payee and amount; App: Check daily limit; choice([limit exceeded] App: Refuse transfer;
    stop | [else]); App: Send one-time code; Account holder: Type code; choice([wrong code] App: Show hint; go to
    Send one-time code | [else]); App: Book transfer
unlabelled-flow.txt:
  Buy: >-
    Rider: Pay fare; System: Print ticket
unnumbered.txt:
  Record Meter Reading: >-
    Meter Reader: Select address; System: Display previous reading; Meter Reader: Enter new reading; System: Verify
    that reading is plausible; choice([the reading is lower than the previous one] System: Ask Meter Reader to
    confirm or correct it | [else]); System: Store reading
